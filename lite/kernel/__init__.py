"""What the kernel needs only in the browser. The build ships this folder as `mathgames_browser`."""
