Byn, Zhaqb!
