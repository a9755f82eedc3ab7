import Foundation
import HNCProcesses
import HNCSpawn

/// One start of a program in a `NamespaceSandbox`, which must outlive it.
final class NamespaceStart: SandboxStart {
    let process: Subprocess
    let javaOptions: [String] = []
    private(set) var refusal: NoEnclosure?
    private let base: HNCBase
    private let steps: [LayoutStep]
    /// By their numbers in the layer.
    private let writableFolders: [String]
    private let traffic: Traffic
    private var servers: [LoopbackServer] = []
    /// Nil until the program has started.
    private var handles: HNCEnclosed?

    init(_ process: Subprocess, from base: HNCBase, by steps: [LayoutStep], writable: [String], traffic: Traffic) {
        self.process = process
        self.base = base
        self.steps = steps
        writableFolders = writable
        self.traffic = traffic
    }

    var launcher: Subprocess.Launcher? {
        { [self] arguments, environment, folder, pipes, process in
            var enclosed = HNCEnclosed()
            var failedStep: Int32 = 0
            let code = LayoutStep.withCSteps(steps) { steps in
                hnc_enclose(
                    arguments, environment, folder, &pipes, &process, base, steps, Int32(steps.count),
                    Enclosure.address, &enclosed, &failedStep)
            }
            if code == 0 {
                serve(at: enclosed)
            } else if failedStep != HNC_STEP_PROGRAM {
                refusal = NoEnclosure(atStep: Int(failedStep), of: steps, code: code)
            }
            return code
        }
    }

    private func serve(at enclosed: HNCEnclosed) {
        handles = enclosed
        servers = [
            LoopbackServer(taking: enclosed.http, port: 80, serve: traffic.serve),
            LoopbackServer(taking: enclosed.https, port: 443, serve: traffic.serveSecurely),
        ]
    }

    func tend() {
        guard let handles else { return }
        for host in NameServer.refuseQuestions(at: handles.names) { traffic.note(otherHost: host) }
    }

    func writtenFiles() -> [WrittenFile] {
        guard let handles else { return [] }
        return writableFolders.enumerated().flatMap { number, folder in
            WrittenFile.all(in: "/proc/self/fd/\(handles.layer)/\(number)/upper", standingFor: folder)
        }
    }

    func end() {
        for server in servers { server.stop() }
        guard let handles else { return }
        let descriptors = [handles.names, handles.layer, handles.mounts]
        // The kernel waits a while for each mount that it takes down, and the next start need not.
        Thread.detachNewThread {
            for descriptor in descriptors { close(descriptor) }
        }
    }
}
