"""Search, with Pagefind."""
