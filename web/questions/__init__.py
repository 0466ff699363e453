"""The chapters' questions on the site, and for the mock exams."""
