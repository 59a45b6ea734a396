// Drawing a link, a transition or a branch on the canvas, by the mouse or the keys.
#include "ui/graph/graph_canvas.h"
#include "ui/studio/words.h"

namespace throng {

/// Pulling at an input that has a link, or at a child that has a parent, takes that link off it.
void GraphCanvas::begin_link() {
    drag_.gesture = Gesture::link;
    verdicts_.clear();
    for (const LinkLine& link : scene_.links) {
        if (drag_.held.part == Part::head && link.is_branch && link.to == drag_.held.index) {
            drag_.lifted = link.id;
        }
    }
    if (drag_.held.part == Part::port) {
        const PortSpot& spot = scene_.boxes[drag_.held.index].ports[drag_.held.port];
        if (const LinkLine* link = spot.is_output ? nullptr : find_by_id(scene_.links, spot.link)) {
            drag_.lifted = link->id;
            drag_.held = {Part::port, scene_.boxes[link->from].id, link->from, link->output};
        }
    }
}

bool GraphCanvas::drags_backwards() const {
    const SceneHit& held = drag_.held;
    return held.part == Part::head ||
           (held.port >= 0 && !scene_.boxes[held.index].ports[held.port].is_output);
}

std::pair<LinkEnd, LinkEnd> GraphCanvas::link_ends(int box, int port) const {
    const auto end_at = [&](int at, int which) {
        const NodeBox& node = scene_.boxes[at];
        return LinkEnd{node.id, which < 0 ? std::string() : node.ports[which].port.key};
    };
    const SceneHit& held = drag_.held;
    return drags_backwards() ? std::pair(end_at(box, port), end_at(held.index, held.port))
                             : std::pair(end_at(held.index, held.port), end_at(box, port));
}

const LinkVerdict& GraphCanvas::verdict(int box, int port) {
    const auto [known, is_new] = verdicts_.try_emplace({box, port});
    if (!is_new) {
        return known->second;
    }
    const SceneHit& held = drag_.held;
    if (port >= 0 && held.port >= 0 &&
        scene_.boxes[box].ports[port].is_output == scene_.boxes[held.index].ports[held.port].is_output) {
        return known->second = {LinkVerdict::Answer::no,
                                tr("A link leads from an output to an input.").toStdString()};
    }
    const auto [from, to] = link_ends(box, port);
    const Graph& graph = editor_->studio()->project().graph;
    if (!drag_.lifted) {
        return known->second = can_link(graph, from, to);
    }
    Graph without = graph;
    delete_from_graph(without, std::span(&drag_.lifted, 1));
    return known->second = can_link(without, from, to);
}

/// Over a node but not over a port, the link goes to the port that suits it best.
void GraphCanvas::aim_link(QPointF item_point) {
    hovered_ = hit_at(item_point);
    const bool at_start =
        hovered_.id == drag_.held.id && hovered_.part != Part::body && hovered_.port == drag_.held.port;
    if (hovered_.part == Part::link || at_start ||
        (hovered_.id && scene_.boxes[hovered_.index].form == Form::frame)) {
        hovered_ = {};
    }
    if (drag_.held.port < 0) {
        hovered_.port = -1;
    } else if (hovered_.id && hovered_.port < 0) {
        int best = -1;
        const std::vector<PortSpot>& ports = scene_.boxes[hovered_.index].ports;
        for (int port = 0; port < std::ssize(ports); ++port) {
            const LinkVerdict& answer = verdict(hovered_.index, port);
            const bool faces =
                ports[port].is_output != scene_.boxes[drag_.held.index].ports[drag_.held.port].is_output;
            const int merit = (answer ? 8 : 0) + (answer.answer == LinkVerdict::Answer::yes ? 4 : 0) +
                              (faces ? 2 : 0) + (ports[port].link ? 0 : 1);
            hovered_.port = merit > best ? port : hovered_.port;
            best = std::max(best, merit);
        }
    }
    set_hint(hovered_.id ? to_text(verdict(hovered_.index, hovered_.port).reason) : QString());
}

void GraphCanvas::add_dragged_link(CanvasPicture& picture) {
    const NodeBox& start = scene_.boxes[drag_.held.index];
    picture.lifted = drag_.lifted;
    picture.accepts = [this](int box, int port) { return static_cast<bool>(verdict(box, port)); };
    picture.refused = hovered_.id && !verdict(hovered_.index, hovered_.port);
    picture.dragged_is_branch = drag_.held.port < 0 && start.in_tree;
    if (picture.dragged_is_branch) {
        const NodeBox* end = hovered_.id ? &scene_.boxes[hovered_.index] : nullptr;
        picture.dragged_link = drags_backwards()
                                   ? branch_between(end != nullptr ? end->foot() : drag_.to, start.head())
                                   : branch_between(start.foot(), end != nullptr ? end->head() : drag_.to);
        return;
    }
    picture.dragged_is_arrow = drag_.held.port < 0;
    if (picture.dragged_is_arrow) {
        picture.dragged_link = QPolygonF({drag_.from, drag_.to + QPointF(0.01, 0)});
        return;
    }
    const QPointF fixed = start.place_of(drag_.held.port);
    const QPointF loose =
        hovered_.port >= 0 ? scene_.boxes[hovered_.index].place_of(hovered_.port) : drag_.to;
    picture.dragged_link =
        start.ports[drag_.held.port].is_output ? wire_between(fixed, loose) : wire_between(loose, fixed);
}

/// In a tree, a link that is let go over nothing asks for a node to end at.
void GraphCanvas::offer_loose_end() {
    const bool backwards = drags_backwards();
    const LinkEnd from = link_ends(drag_.held.index, drag_.held.port).first;
    const QPointF point = to_item(drag_.to);
    const bool is_clear = boundingRect().contains(point) && !hit_at(point).id;
    cancelDrag();
    if (is_clear) {
        editor_->hold_loose_end(from, backwards);
        Q_EMIT paletteRequested(point);
    }
}

void GraphCanvas::finish_link() {
    const Id lifted = drag_.lifted;
    const bool in_tree = scene_.boxes[drag_.held.index].in_tree;
    if (!hovered_.id && !lifted && in_tree) {
        offer_loose_end();
        return;
    }
    if (!hovered_.id) {
        cancelDrag();
        editor_->studio()->edit(tr("Remove link"), [&](Project& edited) {
            delete_from_graph(edited.graph, std::span(&lifted, 1));
        });
        return;
    }
    const LinkVerdict answer = verdict(hovered_.index, hovered_.port);
    const std::pair<LinkEnd, LinkEnd> ends = link_ends(hovered_.index, hovered_.port);
    const bool is_transition = hovered_.port < 0 && !in_tree;
    const Link* old = find_by_id(editor_->studio()->project().graph.links, lifted);
    const bool put_back = old != nullptr && old->from == ends.first.node && old->to == ends.second.node &&
                          old->input == ends.second.port;
    cancelDrag();
    Id made;
    if (answer && !put_back) {
        editor_->studio()->edit(is_transition ? tr("Add transition") : tr("Add link"), [&](Project& edited) {
            delete_from_graph(edited.graph, std::span(&lifted, 1));
            made = add_link(edited, ends.first, ends.second);
        });
    }
    if (made && is_transition) {
        editor_->select({made});
    }
    if (!answer.reason.empty()) {
        Q_EMIT editor_->told(to_text(answer.reason));
    }
}

}  // namespace throng
