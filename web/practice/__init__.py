"""Practice problems, mock exams, and the page of a reader's progress."""
