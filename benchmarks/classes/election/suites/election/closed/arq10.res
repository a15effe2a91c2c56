Bruno
