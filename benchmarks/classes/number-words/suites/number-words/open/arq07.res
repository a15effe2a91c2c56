mil
