"""Starting the course, worksheets, and reading the work that learners save."""
