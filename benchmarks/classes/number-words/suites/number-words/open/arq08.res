sete mil quinhentos e trinta e um
