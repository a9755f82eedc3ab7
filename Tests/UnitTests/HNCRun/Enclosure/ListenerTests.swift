import HNCSpawn
import Testing

@testable import HNCRun

struct ListenerTests {
    @Test func onlyTheProgramsOwnPortsAndCallsCount() {
        let table = """
              sl  local_address rem_address   st tx_queue
               0: 5000007F:0050 00000000:0000 0A 00000000
               1: 0100007F:0050 00000000:0000 0A 00000000
               2: 00000000:1000 00000000:0000 0A 00000000
               3: 0100007F:9000 0100007F:1000 01 00000000
               4: 0100007F:9001 0100007F:0050 01 00000000
               5: 0100007F:2000 0100007F:9002 06 00000000
               0: 00000000000000000000000001000000:2000 00000000000000000000000000000000:0000 0A 00000000
            """
        let ours = [HNCPort(address: 0x5000_007F, port: 80, is_datagram: 0, socket: -1)]
        let listeners = Listener.all(in: table, besides: ours, callingPorts: [0x9001])
        #expect(listeners.map(\.port) == [80, 0x1000, 0x2000])
        #expect(listeners.map(\.isInUse) == [false, true, false] && listeners.map(\.wasUsed) == [false, true, true])
        #expect(listeners.map(\.isIPv6) == [false, false, true])
    }
}
