/// Members and labels that the language and Apple's frameworks have on many types. Without type checking, `.count` is
/// no sign that a file uses an extension's `count`.
struct CommonMembers {
    static let all = CommonMembers()
    private static let size = 1 << 12

    /// Each digest stands in the first free slot from its own. A `Set` would hash nearly every word of a tree again.
    private var slots = [UInt64](repeating: 0, count: size)

    private init() {
        let lists = [Self.keywords, Self.library, Self.foundation, Self.screen]
        for word in lists.flatMap({ $0.utf8.split { $0 <= UInt8(ascii: " ") } }) {
            let digest = FileOutline.Name(word).digest
            slots[slot(for: digest)] = digest
        }
    }

    @inline(__always)
    func holds(_ name: FileOutline.Name) -> Bool { slots[slot(for: name.digest)] != 0 }

    @inline(__always)
    private func slot(for digest: UInt64) -> Int {
        var slot = Int(digest % UInt64(Self.size))
        while slots[slot] != 0, slots[slot] != digest { slot = (slot + 1) % Self.size }
        return slot
    }

    private static let keywords = "self init if let var for in while switch guard return try await async throws set get"

    private static let library = """
        abs add all allCases allSatisfy any append assign base body bytes cancel cancelled capacity clear close code
        combine compactMap compare components contains count debugDescription decode decoder default description drop
        dropFirst dropLast element elements empty encode end endIndex enumerated error failure filter finish finished
        first firstIndex flatMap forEach from hasPrefix hasSuffix hash hashValue id index indices infinity insert
        intersection isEmpty isNumber joined key keys last lastIndex lazy length localizedDescription lowerBound
        lowercased map max merge message min name next none now of offset open prefix print random randomElement range
        rawValue read receive reduce remove removeAll removeFirst removeLast repeating replace replacing reset result
        resume reversed rounded run send shuffled sink sleep some sort sorted split start startIndex starts state status
        stop store subtracting success suffix to toggle type union update upperBound uppercased utf8 value values with
        wrappedValue projectedValue write zero
        """

    private static let foundation = """
        absoluteString addObserver appending appendingPathComponent array bool bundle calendar capitalized compact
        content contentsOf context count current data date dateFormat day days debug decimal delegate dictionary double
        duration enabled fetch file fileName format formatted global host hour hours identifier info int integer
        interval item items label lastPathComponent load locale log main milliseconds minute minutes month notification
        number object options parent path pathExtension percent post query queue relative request response save scheme
        second seconds session shared source standard string stringValue sync target text time timeZone timestamp
        trimmingCharacters url user userInfo uuid uuidString version warning week weekday year
        """

    private static let screen = """
        accent accentColor accessibilityIdentifier accessibilityLabel action active alert alignment alpha animation
        automatic background backgroundColor badge black blue blur bold border borderColor borderWidth bottom bounds
        brown button buttonStyle callout caption center cgColor cgImage circle clipShape color constant contextMenu
        cornerRadius custom cyan destructive disabled dismiss done environment fill fit font footnote foregroundColor
        foregroundStyle frame gray green header headline height hidden horizontal hue icon image inactive indigo inline
        insets isEnabled isHidden isLoading isSelected italic large largeTitle layer layout leading left light dark
        lineLimit link mask medium midX midY mint named navigationTitle normal onAppear onChange onDisappear opacity
        orange origin overlay padding pink placeholder plain pop position present primary purple push red regular
        resizable reuseIdentifier right row scale secondary section selected selection semibold separator shadow sheet
        show hide size small spacing spring stroke style subheadline subtitle subviews superview system systemName tag
        task teal tertiary textColor tint tintColor title toolbar top trailing transition vertical view weight white
        width window x y yellow
        """
}
