def mesmas(a, b):
    if a == '':
        return b == ''
    if a[0] not in b:
        return False
    return mesmas(a[1:], b.replace(a[0], '', 1))
