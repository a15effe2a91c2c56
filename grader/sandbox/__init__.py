"""Program + input + limits give facts. The sandbox knows no expected output."""
