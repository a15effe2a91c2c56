"""All that knows the ledger's earlier formats. The rest of grader reads only the present one."""
