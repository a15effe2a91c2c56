cfiwje
