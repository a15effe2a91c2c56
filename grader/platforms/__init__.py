"""What each teaching platform's downloads and grade sheets look like."""
