extends: extends_itself.yaml  # error[circular]
