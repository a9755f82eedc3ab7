/// For work in this process, whose samples are cheap. It takes whole rounds of them, until one passes.
struct RoundSampling: Sampling {
    /// A budget fails only if it is clearly exceeded in this many rounds in a row.
    private static let roundLimit = 3

    private(set) var rounds: [Quartiles] = []
    private let samplesInRound: Int
    private var samples: [Double] = []

    init(samplesInRound: Int) { self.samplesInRound = samplesInRound }

    var startsRound: Bool { samples.isEmpty }

    mutating func add(_ sample: Double) {
        samples.append(sample)
        guard samples.count == samplesInRound else { return }
        rounds.append(Quartiles(samples))
        samples = []
    }

    func isEnough(missing missedLimit: Double?) -> Bool { missedLimit == nil || rounds.count == Self.roundLimit }
}
