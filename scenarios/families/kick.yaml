format: 1
about: A heavy Mek that ends beside a tank should kick it.
board: [hexlance-1, hexlance-2]
ours:
  - { design: [Charger CGR-1A1, Banshee BNC-3E, Grasshopper GHR-5H], column: 6-10, row: 9-11, facing: N }
theirs:
  - { design: [LRM Carrier, Schrek PPC Carrier, Manticore Heavy Tank], column: 6-10, row: 5-7 }
rounds: 5
wants: kicks
floor: 0.8
