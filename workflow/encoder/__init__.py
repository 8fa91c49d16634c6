"""Makes the encoder out of roberta-base. Only this part needs the train extra."""
