name: Miniature Golf
source: ICPC World Finals 2019
uuid: 8f8ab2ae-f013-4afd-8be1-1039957e13cc
