#include "engine/document/graphs/graph_layout.h"

#include <deque>
#include <tuple>

#include "engine/document/graphs/graph_queries.h"
#include "engine/document/graphs/tree_layout.h"

namespace throng {
namespace {

constexpr CanvasPoint kTreeGap{70, 28};
constexpr CanvasPoint kMachineGap{150, 44};  ///< Room for arrows and their labels.
constexpr float kFrameMargin = 20;
constexpr float kFrameTitle = 36;
constexpr std::size_t kTallestColumn = 12;  ///< Of states, before a large machine is squared off.

struct Box {
    Node* node;
    CanvasPoint size;
    std::vector<int> onward;  ///< Away from the output or the default state, in the order of the ports.
    std::vector<int> back;
    int rank = -1;
    bool is_placed = false;

    float middle() const { return node->position.y + size.y / 2; }
};

using Column = std::vector<int>;

void connect(const Graph& graph, std::vector<Box>& boxes, bool is_machine) {
    std::map<Id, int> indices;
    for (int index = 0; index < std::ssize(boxes); ++index) {
        indices[boxes[index].node->id] = index;
    }
    std::vector<std::tuple<std::ptrdiff_t, int, int>> edges;
    for (const Link& link : graph.links) {
        if (indices.contains(link.from) && indices.contains(link.to) && link.from != link.to) {
            const Node& target = *boxes[indices[link.to]].node;
            const std::vector<Port> ports = ports_of(type_named(target.type), target, graph).inputs;
            const auto port = std::find_if(ports.begin(), ports.end(),
                                           [&](const Port& other) { return other.key == link.input; });
            edges.emplace_back(is_machine ? 0 : port - ports.begin(),
                               indices[is_machine ? link.from : link.to],
                               indices[is_machine ? link.to : link.from]);
        }
    }
    std::sort(edges.begin(), edges.end());
    for (const auto& [port, inner, outer] : edges) {
        boxes[inner].onward.push_back(outer);
        boxes[outer].back.push_back(inner);
    }
}

void put_in_column(std::vector<Box>& boxes, int index, int rank, std::vector<Column>& columns) {
    boxes[index].rank = rank;
    columns.resize(std::max<std::size_t>(columns.size(), rank + 1));
    columns[rank].push_back(index);
}

/// Breadth first from the roots. In a tree a node waits for all that it feeds, so that links run one way.
void spread(std::vector<Box>& boxes, const Column& roots, bool waits, std::vector<Column>& columns) {
    for (const int root : roots) {
        put_in_column(boxes, root, 0, columns);
    }
    for (std::deque<int> open(roots.begin(), roots.end()); !open.empty(); open.pop_front()) {
        const Box& box = boxes[open.front()];
        for (const int next : box.onward) {
            const std::vector<int>& back = boxes[next].back;
            const auto is_no_later = [&](int other) {
                return boxes[other].rank >= 0 && boxes[other].rank <= box.rank;
            };
            if (boxes[next].rank < 0 && (!waits || std::all_of(back.begin(), back.end(), is_no_later))) {
                put_in_column(boxes, next, box.rank + 1, columns);
                open.push_back(next);
            }
        }
    }
}

/// Nodes with no link at all are left out, but for the roots.
std::vector<Column> make_columns(std::vector<Box>& boxes, Id first, bool is_machine) {
    Column roots;
    for (int index = 0; index < std::ssize(boxes); ++index) {
        const Box& box = boxes[index];
        if (box.node->id == first || is_fixed(*box.node) || (box.back.empty() && !box.onward.empty())) {
            roots.insert(box.node->id == first ? roots.begin() : roots.end(), index);
        }
    }
    std::vector<Column> columns;
    spread(boxes, roots, !is_machine, columns);
    for (int index = 0; index < std::ssize(boxes); ++index) {
        if (boxes[index].rank < 0 && !boxes[index].onward.empty()) {
            spread(boxes, {index}, false, columns);
        }
    }
    return columns;
}

std::vector<Column> wrapped(const std::vector<Column>& columns, std::size_t tallest) {
    std::vector<Column> result;
    for (const Column& column : columns) {
        const std::size_t parts = (column.size() + tallest - 1) / tallest;
        for (std::size_t part = 0; part < parts; ++part) {
            result.emplace_back(column.begin() + part * column.size() / parts,
                                column.begin() + (part + 1) * column.size() / parts);
        }
    }
    return result;
}

float wanted_middle(const std::vector<Box>& boxes, const Box& box) {
    float sum = 0;
    int count = 0;
    for (const int other : box.back) {
        sum += boxes[other].is_placed ? boxes[other].middle() : 0;
        count += boxes[other].is_placed ? 1 : 0;
    }
    return count > 0 ? sum / static_cast<float>(count) : 0;
}

/// Keeps the order, and brings each node as near to what it is linked to as its neighbours allow.
void stack(std::vector<Box>& boxes, const Column& column, float gap) {
    struct Run {
        float shifts = 0;  ///< The sum of how far its nodes would like to be from a tight stack.
        int count = 0;
        float shift() const { return shifts / static_cast<float>(count); }
    };
    std::vector<Run> runs;
    float top = 0;
    for (const int index : column) {
        Box& box = boxes[index];
        box.node->position.y = top;
        top += box.size.y + gap;
        Run run{wanted_middle(boxes, box) - box.middle(), 1};
        for (; !runs.empty() && runs.back().shift() > run.shift(); runs.pop_back()) {
            run = {run.shifts + runs.back().shifts, run.count + runs.back().count};
        }
        runs.push_back(run);
    }
    auto index = column.begin();
    for (const Run& run : runs) {
        for (const auto end = index + run.count; index != end; ++index) {
            boxes[*index].node->position.y += std::round(run.shift());
            boxes[*index].is_placed = true;
        }
    }
}

/// Returns the bottom left corner of what it placed.
CanvasPoint place_columns(std::vector<Box>& boxes, const std::vector<Column>& columns, CanvasPoint gap) {
    CanvasPoint corner;
    float x = 0;
    for (const Column& column : columns) {
        stack(boxes, column, gap.y);
        float width = 0;
        for (const int index : column) {
            width = std::max(width, boxes[index].size.x);
        }
        for (const int index : column) {
            Box& box = boxes[index];
            box.node->position.x = gap.x > 0 ? x : x - box.size.x;
            corner = {std::min(corner.x, box.node->position.x),
                      std::max(corner.y, box.node->position.y + box.size.y)};
        }
        x += std::copysign(width, gap.x) + gap.x;
    }
    return corner;
}

CanvasPoint place_flow(const Graph& graph, Id container, std::vector<Box>& boxes) {
    const bool is_machine = contents_of(graph, container) == Contents::state_machine;
    connect(graph, boxes, is_machine);
    std::vector<Column> columns = make_columns(
        boxes, is_machine ? default_state(graph, container) : fixture_of(graph, container), is_machine);
    if (is_machine) {
        columns =
            wrapped(columns, std::max(kTallestColumn, static_cast<std::size_t>(2 * std::sqrt(boxes.size()))));
    }
    return place_columns(boxes, columns, is_machine ? kMachineGap : CanvasPoint{-kTreeGap.x, kTreeGap.y});
}

CanvasPoint place_tree(Graph& graph, Id behaviour, std::vector<Box>& boxes, const NodeSize& size_of) {
    lay_out_tree(graph, behaviour, size_of);
    CanvasPoint corner;
    for (Box& box : boxes) {
        box.is_placed = true;
        corner = {std::min(corner.x, box.node->position.x),
                  std::max(corner.y, box.node->position.y + box.size.y)};
    }
    return corner;
}

void place_the_rest_in_rows(std::vector<Box>& boxes, CanvasPoint corner, float gap) {
    const auto count =
        std::count_if(boxes.begin(), boxes.end(), [](const Box& box) { return !box.is_placed; });
    const int in_a_row = std::max(3, static_cast<int>(std::sqrt(count / 2)));
    CanvasPoint place{corner.x, corner.y + 2 * gap};
    float bottom = place.y;
    int placed = 0;
    for (const Box& box : boxes) {
        if (!box.is_placed) {
            box.node->position = place;
            bottom = std::max(bottom, place.y + box.size.y);
            place = ++placed % in_a_row == 0 ? CanvasPoint{corner.x, bottom + gap}
                                             : CanvasPoint{place.x + box.size.x + gap, place.y};
        }
    }
}

struct Frame {
    Box box;
    std::vector<int> held;
};

std::vector<int> held_by(const Box& frame, const std::vector<Box>& boxes) {
    std::vector<int> held;
    for (int index = 0; index < std::ssize(boxes); ++index) {
        const float x = boxes[index].node->position.x + boxes[index].size.x / 2 - frame.node->position.x;
        const float y = boxes[index].middle() - frame.node->position.y;
        if (x >= 0 && x <= frame.size.x && y >= 0 && y <= frame.size.y) {
            held.push_back(index);
        }
    }
    return held;
}

void fit_frame(const Frame& frame, const std::vector<Box>& boxes) {
    CanvasPoint low = boxes[frame.held.front()].node->position;
    CanvasPoint high = low;
    for (const int index : frame.held) {
        const CanvasPoint at = boxes[index].node->position;
        low = {std::min(low.x, at.x), std::min(low.y, at.y)};
        high = {std::max(high.x, at.x + boxes[index].size.x), std::max(high.y, at.y + boxes[index].size.y)};
    }
    Node& node = *frame.box.node;
    node.position = {low.x - kFrameMargin, low.y - kFrameMargin - kFrameTitle};
    node.properties["width"] = high.x + kFrameMargin - node.position.x;
    node.properties["height"] = high.y + kFrameMargin - node.position.y;
}

}  // namespace

void lay_out_graph(Graph& graph, Id container, const NodeSize& size_of) {
    std::vector<Box> boxes;
    std::vector<Frame> frames;
    for (Node& node : graph.nodes) {
        if (container && node.parent == container && type_named(node.type).form == Form::frame) {
            frames.push_back({{&node, size_of(node)}});
        } else if (container && node.parent == container) {
            boxes.push_back({&node, size_of(node)});
        }
    }
    for (Frame& frame : frames) {
        frame.held = held_by(frame.box, boxes);
    }
    const Contents contents = contents_of(graph, container);
    const CanvasPoint corner = contents == Contents::behaviour_tree
                                   ? place_tree(graph, container, boxes, size_of)
                                   : place_flow(graph, container, boxes);
    for (const Frame& frame : frames) {
        if (frame.held.empty()) {
            boxes.push_back(frame.box);
        }
    }
    place_the_rest_in_rows(boxes, corner, contents == Contents::state_machine ? kMachineGap.y : kTreeGap.y);
    for (const Frame& frame : frames) {
        if (!frame.held.empty()) {
            fit_frame(frame, boxes);
        }
    }
}

}  // namespace throng
