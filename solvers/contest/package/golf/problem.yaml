name: Miniature Golf
source: ICPC World Finals 2019
