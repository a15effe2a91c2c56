Bia
Luan
