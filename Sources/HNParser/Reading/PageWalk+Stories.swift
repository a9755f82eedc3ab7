import HNCBytes
import HNModel
import HTMLDocument

extension PageWalk {
    mutating func readStory(_ element: Node, as kind: Row.Kind) -> Node {
        var row = Row(kind: kind, index: page.stories.count, element: element, end: document.end(of: element))
        var controls = Controls()
        let rank = readTitleLine(of: &row, controls: &controls)
        if let subtext = subtextRow(after: element) {
            row[.subtext] = subtext
            row.end = document.end(of: subtext)
            controls.scan(from: subtext, to: row.end, of: &row, in: landmarks)
        }
        guard admit(&row) else { return row.end }
        guard let id = id(of: row) else { return skip(row) }

        var story = Story(id: id)
        story.title = corrected?["title"]?.value.plain ?? text(of: row[.title])
        story.status = controls.status
        guard story.title != nil || story.status != Status() else {
            report("title", "the story has no title link", id: id)
            return skip(row, id: id)
        }
        story.rank = rank
        story.url = row[.title].flatMap(landmarks.link)?.resolved
        story.site = text(of: row[.site])
        story.score = score(of: row, id: id)
        story.author = text(of: row[.author])
        story.isByNewUser = isNewUser(row[.author])
        story.time = time(of: row, id: id)
        story.age = text(of: row[.ageLink] ?? row[.age])
        story.commentCount = row[.commentsLink].flatMap { Labels.commentCount(document.rawLabel(of: $0)) }
        story.vote = controls.vote(in: landmarks, canBeDownvoted: false)
        story.isJob = row[.score] == nil && row[.author] == nil && story.vote == nil && story.title != nil
        // A reading may know as the age what we took for a count in new words.
        let unreadCount = controls.unreadCount.flatMap {
            row[.age].map(document.subtree(of:))?.contains($0) ?? false ? nil : $0
        }
        if story.commentCount == nil, let label = text(of: unreadCount) {
            story.commentCount = label.withBytes(Labels.commentCount)
            if story.commentCount == nil { report("commentCount", "the comments link reads \"\(label)\"", id: id) }
        }
        corrected?.apply(to: &story)

        if kind == .storyHeader {
            row[.text] = corrected?["text"]?.node ?? storyText(after: row)
            story.text = row[.text].map { textReader.read($0) }
            corrected?.set(&story.text, "text", \.richText)
            page.story = story
        } else {
            page.stories.append(story)
        }
        rows.append(row)
        return row[.text].map(document.end(of:)) ?? row.end
    }

    mutating func readPollOption(_ element: Node) -> Node {
        var row = Row(
            kind: .pollOption, index: page.pollOptions.count, element: element, end: document.end(of: element))
        var controls = Controls()
        if let arrow = row.nodes.first(where: { landmarks[$0].contains(.of(.voteLink)) }) {
            controls.note(voteLink: arrow, of: &row, in: document)
        }
        if let scoreRow = subtextRow(after: element) {
            row.end = document.end(of: scoreRow)
            controls.scan(from: scoreRow, to: row.end, of: &row, in: landmarks)
        }
        row[.text] = document.childElements(of: element).last
        guard admit(&row) else { return row.end }
        guard let id = id(of: row) else { return skip(row) }
        var option = PollOption(
            id: id, text: textReader.read(row[.text] ?? element).plain, score: score(of: row, id: id),
            vote: controls.vote(in: landmarks, canBeDownvoted: false))
        corrected?.apply(to: &option)
        page.pollOptions.append(option)
        rows.append(row)
        return row.end
    }

    /// Finds the title and the site, and returns the rank. The title is the first link with words in it that is not
    /// marked as the site. One that may be a title goes before one that leads to another of HN's routes.
    private func readTitleLine(of row: inout Row, controls: inout Controls) -> Int? {
        var rank: Int?
        var siteLabel = 0..<Node(0)
        var node = row.element
        while node < row.end {
            defer { node = document.is(node, .a) ? document.end(of: node) : node + 1 }
            if document.isText(node) {
                let text = document.rawText(of: node).trimmed
                Labels.addMarks(in: text, to: &controls.status)
                if row[.title] == nil, rank == nil { rank = Labels.rank(text) }
                continue
            }
            if landmarks.ofClasses(node).contains(.of(.site)), !siteLabel.contains(node) {
                siteLabel = document.subtree(of: node)
            }
            guard document.is(node, .a) else { continue }
            let isInSiteLabel =
                siteLabel.contains(node) || landmarks.first(.of(.site), in: document.descendants(of: node)) != nil
            if document.rawLabel(of: node).isEmpty {
                if landmarks[node].contains(.of(.voteLink)) { controls.note(voteLink: node, of: &row, in: document) }
            } else if !isInSiteLabel, row[.title].map({ !mayBeTitle($0) && mayBeTitle(node) }) ?? true {
                row[.title] = node
            } else if row[.site] == nil, isInSiteLabel || landmarks[node].contains(.siteLink) {
                row[.site] = node
            }
        }
        return rank
    }

    /// A submitted address is absolute, and a story without one links to its own page.
    private func mayBeTitle(_ node: Node) -> Bool {
        guard let link = landmarks.link(node) else { return true }
        return link.isAbsolute || link.route.equals("item")
    }

    /// The text below a story's header. Before `toptext` it stood in a bare cell.
    private func storyText(after row: Row) -> Node? {
        guard let table = document.parent(of: row.element) else { return nil }
        let rest = row.end..<document.end(of: table)
        let end = rest.first { document.is($0, .form) || isRow($0) }
        let before = rest.lowerBound..<(end ?? rest.upperBound)
        if let marked = landmarks.first(.storyText, in: before) {
            return document.hasWords(marked) ? marked : nil
        }
        guard let words = before.first(where: { document.isText($0) && document.hasWords($0) }) else {
            return nil
        }
        return document.first(.td, in: document.ancestors(of: words).prefix { $0 >= row.end })
    }
}
