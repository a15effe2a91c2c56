quinze
