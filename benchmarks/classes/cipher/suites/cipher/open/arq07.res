dwdfdu dr dpdqkhfhu
