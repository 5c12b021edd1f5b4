format: 1
about: Two quick Meks meet a tank and a Mek. A tank is stopped soonest from its side.
board: [hexlance-1, hexlance-2]
ours:
  - { design: [Phoenix Hawk PXH-1, Wolverine WVR-6M, Jenner JR7-D], column: 3-14, row: 13-16, facing: N }
  - { design: [Griffin GRF-1N, Ostsol OTL-4D, Wolfhound WLF-1], column: 3-14, row: 13-16, facing: N }
theirs:
  - { design: [Manticore Heavy Tank, Bulldog Medium Tank, Patton Tank], column: 3-14, row: 2-5, facing: S }
  - { design: [Centurion CN9-A, Enforcer ENF-4R, Vindicator VND-1R], column: 3-14, row: 2-5, facing: S }
rounds: 8
wants: flanks_vehicles
floor: 0.7
controls: [flanks_meks]
