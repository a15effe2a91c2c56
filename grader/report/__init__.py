"""Tables, pages and sheets. What students see is built in `student` and `public`."""
