Fabio
Gil
Hugo
