import HNModel
import HTMLDocument

extension PageWalk {
    mutating func readComment(_ element: Node, as kind: Row.Kind) -> Node {
        var row = Row(kind: kind, index: page.comments.count, element: element, end: document.end(of: element))
        var controls = Controls()
        let headEnd = controls.scan(from: element + 1, to: row.end, of: &row, in: landmarks)
        if kind == .treeComment { row[.spacer] = spacer(of: row, headEnd: headEnd) }
        guard admit(&row) else { return row.end }
        let depth = kind == .treeComment ? depth(of: row, parentLink: controls.parentLink) : 0
        let id = id(of: row)
        guard let depth else {
            if id != nil { report("depth", "the comment has no indentation to read", id: id) }
            return skip(row, id: id)
        }
        while let last = ancestors.last, last.depth >= depth { ancestors.removeLast() }
        let parent = ancestors.last?.id
        if kind == .treeComment { ancestors.append(Ancestor(depth: depth, id: id)) }
        guard let id else { return skip(row) }

        var comment = Comment(id: id)
        comment.depth = depth
        comment.parent = parent
        comment.parentLink = controls.parentLink.flatMap(landmarks.link)?.item
        comment.storyID = controls.storyLink.flatMap(landmarks.link)?.item
        comment.author = text(of: row[.author])
        comment.isByNewUser = isNewUser(row[.author])
        comment.time = time(of: row, id: id)
        comment.age = text(of: row[.ageLink] ?? row[.age])
        comment.status = controls.status
        comment.vote = controls.vote(in: landmarks, canBeDownvoted: true)
        comment.isCollapsed =
            landmarks.ofClasses(element).contains(.collapsed)
            || controls.toggle.map { document.rawLabel(of: $0).hasSuffix("more]") } == true
        readBody(in: headEnd..<row.end, of: &row, into: &comment)
        corrected?.apply(to: &comment)
        if let text = corrected?["text"], !comment.isRemoved {
            row[.text] = text.node
            comment.text = text.value.richText
        }

        if kind == .commentHeader { page.comment = comment } else { page.comments.append(comment) }
        rows.append(row)
        return row.end
    }

    private func spacer(of row: Row, headEnd: Node) -> Node? {
        let cell = row[.indent].map(document.subtree(of:)) ?? row.element..<(row[.voteLink] ?? headEnd)
        return document.first(.img, in: cell)
    }

    private func depth(of row: Row, parentLink: Node?) -> Int? {
        if let corrected, corrected.covers("depth") {
            if let depth = corrected["depth"] { return depth.value.integer }
            let parent = corrected["parent"]?.value.integer ?? parentLink.flatMap(landmarks.link)?.item
            return ancestors.last { $0.id == parent }.map { $0.depth + 1 } ?? 0
        }
        if let cell = row[.indent], let level = document.rawAttribute(.indent, of: cell)?.trimmed.integer {
            return level
        }
        guard let spacer = row[.spacer], let width = document.rawAttribute(.width, of: spacer)?.integer,
            width.isMultiple(of: Labels.pixelsPerLevel)
        else { return nil }
        return Labels.depth(ofSpacerWidth: width)
    }

    private mutating func readBody(in rest: Range<Node>, of row: inout Row, into comment: inout Comment) {
        let marked = landmarks.first(.of(.text), in: rest)
        row[.body] =
            landmarks.first(.of(.body), in: rest.lowerBound..<(marked ?? rest.upperBound))
            ?? rest.first { !document.isText($0) && !document.is($0, .br) }
        guard let body = row[.body] else { return }
        let words = document.subtree(of: body).first { !document.rawText(of: $0).trimmed.isEmpty }
        let isBare = words.map { document.parent(of: $0) == body } ?? true
        // A user's "[flagged]" stands inside the text element. HN's stands bare in the body.
        if marked == nil, isBare, let words { Labels.addMarks(in: document.rawText(of: words), to: &comment.status) }
        if marked == nil, isBare, words == nil || comment.status != Status() { return }

        row[.text] = marked ?? (isBare ? body : document.childElements(of: body).first)
        comment.fade = row[.text].flatMap(textReader.fade(of:))
        // Parsers and formatters disagree on where a `span` with paragraphs in it ends, so its whole body is read.
        if let marked, !document.is(marked, .span) {
            comment.text = textReader.read(marked)
        } else {
            comment.text = textReader.read(body)
        }
    }
}
