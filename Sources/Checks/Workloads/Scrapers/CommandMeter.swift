import Budgets
import HNCContracts
import HNCProcesses
import HNCRun
import HNCSupport

/// Measures what a scraper's command spends on a page beyond its start. Each start is kept, so that several budgets
/// share it.
final class CommandMeter {
    /// One start on a page, beside the latest on a nearly empty one.
    struct Sample {
        private static let leastNoiseMilliseconds = 2.0
        /// The share of a start's time by which starts vary.
        private static let noiseShare = 0.05
        /// So much comes and goes with how a heap happens to fill.
        private static let noiseMegabytes = 8.0
        /// The share of a start's memory by which a runtime may grow its heap at once.
        private static let heapStepShare = 0.5

        let onPage: Usage
        let startMilliseconds: Double
        let startMegabytes: Double

        var workMilliseconds: Double { onPage.processorMilliseconds - startMilliseconds }
        /// Less work than this is lost in how much the start varies.
        var noiseMilliseconds: Double { max(Self.leastNoiseMilliseconds, startMilliseconds * Self.noiseShare) }
        var isAboveNoise: Bool { workMilliseconds > noiseMilliseconds }
        /// The work, with noise taken at its worst.
        var milliseconds: Double { max(workMilliseconds, noiseMilliseconds) }
        /// The memory beyond the start's, with noise taken at its worst.
        var megabytes: Double { max(onPage.peakMegabytes - startMegabytes, Self.noiseMegabytes) }
        /// The same between pages of different sizes, for which a runtime takes memory in larger steps.
        var megabytesInSteps: Double { max(megabytes, startMegabytes * Self.heapStepShare) }
    }

    private static let emptyRows = 1
    /// The start is the median of so many, which follows a machine whose speed drifts.
    private static let startWindow = 3
    /// Pages grow until the work takes this long, and as long as the start.
    private static let leastWorkMilliseconds = 100.0
    /// From one page to the next, the rows are multiplied by at most this.
    private static let largestStep = 8
    private static let advice = "a \"ceiling\" can limit its whole time"

    let pages: SizedPages
    /// True if no rows at all are no fault, for a scraper that has not said which pages it reads.
    var acceptsNoRows = false
    private let scraper: Scraper
    private let executable: String
    private var starts: [Usage] = []
    private var samples: [Int: [Sample]] = [:]
    /// By the size of its page, the latest output that was right.
    private var rightOutputs: [Int: [UInt8]] = [:]

    init(_ scraper: Scraper, on pages: SizedPages, executable: String) {
        self.scraper = scraper
        self.pages = pages
        self.executable = executable
    }

    /// The size at which the work outweighs the start, or else the largest that the scraper reads.
    func chooseRows() throws -> Int {
        var rows = pages.fewestRows
        guard scraper.runs(on: try pages.page(rows: rows)) else {
            throw Unmeasurable("\(scraper.name) reads neither threads nor lists of stories")
        }
        var latest = try sample(0, rows: rows)
        while case let wanted = max(Self.leastWorkMilliseconds, latest.startMilliseconds),
            latest.workMilliseconds < wanted, rows * 2 <= pages.mostRows
        {
            var step = 2
            while step < Self.largestStep, latest.milliseconds * Double(step) < wanted,
                rows * step * 2 <= pages.mostRows
            {
                step *= 2
            }
            do {
                latest = try sample(0, rows: rows * step)
            } catch is Unmeasurable where pages.isList && latest.isAboveNoise {
                // HN's lists are never this long.
                break
            }
            pages.forget(rows: rows)
            rows *= step
        }
        return rows
    }

    /// Throws if the work cannot be told from the start.
    func requireWork(rows: Int) throws {
        guard try !sample(0, rows: rows).isAboveNoise, try !sample(1, rows: rows).isAboveNoise else { return }
        throw Unmeasurable(
            "\(scraper.name) takes hardly more processor time on \(rows) \(pages.rowsName) than on one; \(Self.advice)")
    }

    /// Gives the samples so far, and then new ones.
    func workload(rows: Int, _ cost: @escaping (Sample) -> Double) -> Workload {
        var next = 0
        return Workload(cost: {
            defer { next += 1 }
            return cost(try self.sample(next, rows: rows))
        })
    }

    /// - Throws: `Unmeasurable` if the command fails, or prints wrong rows.
    func usage(rows: Int) throws -> Usage {
        let page = try pages.page(rows: rows)
        let size = "\(rows) \(rows == 1 ? pages.rowName : pages.rowsName)"
        guard let command = scraper.command else { throw Unmeasurable("\(scraper.name) has no command") }
        do {
            let run = try command.metered(on: page.input, by: executable)
            if rows != Self.emptyRows, run.printed.bytes != rightOutputs[rows] {
                let output = try run.printed.json()
                let isExcused = acceptsNoRows && output == []
                if !isExcused, let fault = try scraper.faults(in: output, on: page).first {
                    throw Unmeasurable("on an invented page of \(size), \(scraper.name) \(fault.message)")
                }
                rightOutputs[rows] = run.printed.bytes
            }
            return run.usage
        } catch let failure as ProgramFailure {
            throw Unmeasurable("on an invented page of \(size), \(scraper.name) \(failure.descriptionWithExcerpt)")
        }
    }

    private func sample(_ number: Int, rows: Int) throws -> Sample {
        while samples[rows, default: []].count <= number {
            // The first starts also fill the system's caches.
            repeat { starts.append(try usage(rows: Self.emptyRows)) } while starts.count < Self.startWindow
            let latest = starts.suffix(Self.startWindow)
            let sample = Sample(
                onPage: try usage(rows: rows),
                startMilliseconds: latest.map(\.processorMilliseconds).sorted()[Self.startWindow / 2],
                startMegabytes: latest.map(\.peakMegabytes).sorted()[Self.startWindow / 2])
            guard sample.onPage.isWhole else {
                throw Unmeasurable("\(scraper.name) leaves a process running, which may do its work; \(Self.advice)")
            }
            samples[rows, default: []].append(sample)
        }
        return samples[rows, default: []][number]
    }
}
