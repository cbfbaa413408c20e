name: Council
source: JOI 2023 Spring Training
