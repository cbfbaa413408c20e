name: Council
source: JOI 2023 Spring Training
uuid: 0b5734ad-6e3c-4f21-839c-e97112f3fb52
