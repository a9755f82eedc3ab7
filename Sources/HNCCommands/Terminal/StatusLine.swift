import Foundation
import HNCBytes
import HNCSupport

/// The last line of a terminal, which shows that a long command is still at work. Elsewhere it shows nothing.
enum StatusLine {
    private struct State {
        var isDrawn = false
        var hasBar = false
        var activity: String?
        /// Once results are printed, they may be paged or answered.
        var isOver = false
    }

    private static let patience = 2.0
    private static let barWidth = 20
    private static let state = Locked(State(isOver: isatty(STDERR_FILENO) != 1))

    /// After two seconds, counts them.
    static func watch(_ command: String) {
        guard !state.withLock(\.isOver) else { return }
        let start = Platform.steadySeconds
        Thread.detachNewThread {
            Thread.sleep(forTimeInterval: patience)
            while true {
                state.withLock { state in
                    let seconds = "hncontract \(command): \(Int(Platform.steadySeconds - start)) s"
                    if !state.hasBar { draw(seconds + (state.activity.map { ", " + $0 } ?? ""), &state) }
                }
                Thread.sleep(forTimeInterval: 1)
            }
        }
    }

    /// Names the work beside the seconds.
    @Sendable static func show(activity: String) {
        guard !state.withLock(\.isOver) else { return }
        let shown = Secrets.masking(message: activity).printable
        state.withLock { $0.activity = shown }
    }

    /// Draws a bar, and clears it at the end.
    static func show(_ done: Int, of total: Int) {
        guard done == total || done * 100 / total != (done - 1) * 100 / total else { return }
        state.withLock { state in
            state.hasBar = done < total
            guard state.hasBar else { return draw("", &state) }
            let filled = done * barWidth / total
            let bar = String(repeating: "█", count: filled) + String(repeating: "░", count: barWidth - filled)
            draw("\(bar) \(done * 100 / total)%", &state)
        }
    }

    /// Writes something else, on a clean line.
    static func interrupt(by write: () -> Void) {
        state.withLock { state in
            draw("", &state)
            write()
        }
    }

    static func end() {
        state.withLock { state in
            draw("", &state)
            state.isOver = true
        }
    }

    private static func draw(_ text: String, _ state: inout State) {
        guard !state.isOver, state.isDrawn || !text.isEmpty else { return }
        // A line that wraps could not be cleared.
        let room = Platform.terminalWidth(of: STDERR_FILENO).map { $0 - 1 }
        let line = Wrapping(width: room).lines(of: text)[0]
        Files.write(Array("\r\u{1B}[K\(line)".utf8), to: STDERR_FILENO)
        state.isDrawn = !text.isEmpty
    }
}
