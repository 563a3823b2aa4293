' Five bodies under gravity, in DOUBLE. Each run is short, so the last bits do not reach the checksum.
DEFDBL A-Z
DIM x(4), y(4), z(4), vx(4), vy(4), vz(4), mass(4)

INPUT "REPEATS"; repeats&
FOR r& = 1 TO repeats&
    FOR i% = 0 TO 4
        x(i%) = i% * 2: y(i%) = i% MOD 2: z(i%) = (r& MOD 16) * i% / 32#
        vx(i%) = 0: vy(i%) = i% / 8#: vz(i%) = 0
        mass(i%) = 1# / (1 + i% * 7)
    NEXT i%
    FOR tick% = 1 TO 100
        FOR i% = 0 TO 3
            FOR j% = i% + 1 TO 4
                dx = x(i%) - x(j%): dy = y(i%) - y(j%): dz = z(i%) - z(j%)
                square = dx * dx + dy * dy + dz * dz
                pull = .01# / (square * SQR(square))
                vx(i%) = vx(i%) - dx * mass(j%) * pull: vx(j%) = vx(j%) + dx * mass(i%) * pull
                vy(i%) = vy(i%) - dy * mass(j%) * pull: vy(j%) = vy(j%) + dy * mass(i%) * pull
                vz(i%) = vz(i%) - dz * mass(j%) * pull: vz(j%) = vz(j%) + dz * mass(i%) * pull
            NEXT j%
        NEXT i%
        FOR i% = 0 TO 4
            x(i%) = x(i%) + .01# * vx(i%): y(i%) = y(i%) + .01# * vy(i%): z(i%) = z(i%) + .01# * vz(i%)
        NEXT i%
    NEXT tick%
    sum& = (sum& * 31 + INT((x(1) + y(2) + z(3)) * 100000#)) MOD 65521
NEXT r&
PRINT "CHECKSUM"; STR$(sum&)
