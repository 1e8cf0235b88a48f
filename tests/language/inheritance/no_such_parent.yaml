extends: texas-holdme  # error[missing-file] "Did you mean `texas-holdem`?"
