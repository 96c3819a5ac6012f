#include "bench/bench.h"
#include "bench/window.h"
#include "core/edit/node_edits.h"
#include "core/edit/repeat.h"
#include "core/view/picking.h"
#include "ui/inspector/inspector.h"
#include "ui/outliner/outliner.h"
#include "ui/theme/theme.h"
#include "ui/viewport/panes/pane_canvas.h"
#include "ui/viewport/panes/pane_grid.h"

#include <QAction>
#include <QApplication>
#include <QLineEdit>
#include <QTest>

namespace orrery {
namespace {

/// Times edits in the real window. Each time runs until the panels have settled and the pane has all that it needs to
/// draw: only the drawing itself is left out.
class Edits {
public:
    explicit Edits(const Workload& workload) : workspace_(window_.workspace()) {
        workspace_.document().reset(workload.scene());
        settle();
    }

    void round() {
        const auto last = static_cast<NodeId>(workspace_.scene().size());
        Document& document = workspace_.document();
        Selection& selection = workspace_.selection();
        time("select, from nothing", [&] { selection.set({last / 2 + 1}); });
        time("select another", [&] { selection.set({last / 2}); });
        time("rename", [&] { renameNode(document, last / 2, "Renamed"); });
        time("undo the rename", [&] { trigger("undo"); });
        time("edit a value", [&] { document.setValues("Move", {{{last / 2}, &nodes::position, Vec3(1, 0.4, 0)}}); });
        time("undo the edit", [&] { trigger("undo"); });

        selection.set({workspace_.scene().node(last / 2).parent});
        settle();
        time("insert", [&] { trigger("add-node-box"); });
        time("delete", [&] { trigger("delete"); });
        time("reparent", [&] { workspace_.report(workspace_.reparenter().move({last / 2}, {last, 0})); });
        time("undo the reparenting", [&] { trigger("undo"); });

        auto* search = window_.findChild<QLineEdit*>("search");
        time("search, with many matches", [&] { search->setText("7"); });
        time("search, with one", [&] { search->setText(workspace_.scene().name(last)); });
        time("end the search", [&] { search->clear(); });
        QWidget& canvas = window_.panes().pane(0).canvas();
        selection.set({});
        settle();
        const PaneModel& pane = window_.panes().active();
        const Vec2 pixel = pane.projection().toPixel(workspace_.transformNow(last, worldId)->origin).value();
        time("pick", [&] { QTest::mouseClick(&canvas, Qt::LeftButton, {}, QPointF(pixel.x, pixel.y).toPoint(), 0); });
        require(!selection.isEmpty(), "the click picks a node");
        time("select all", [&] { trigger("select-all"); });
        require(std::ssize(selection.ids()) == last, "all are selected");
        const QList<QWidget*> scales = window_.findChild<Inspector*>()->findChildren<QWidget*>("scale");
        QLineEdit* field = (*std::ranges::find_if(scales, &QWidget::isVisible))->findChildren<QLineEdit*>().at(2);
        field->setFocus();
        field->selectAll();
        time("edit a value of all", [&] {
            QTest::keyClick(field, Qt::Key_2);
            QTest::keyClick(field, Qt::Key_Return);
        });
        require(workspace_.scene().node(last).values[nodes::scale].z == 2, "all have the value");
        time("undo that", [&] { trigger("undo"); });
        time("select none", [&] { trigger("select-none"); });
    }

    /// Node 1 is the source of copies, and node 2 a part of it.
    void roundOfCopies() {
        Document& document = workspace_.document();
        const auto set = [&](const Address& address, const Property& property, const Value& value) {
            document.setValues("Edit", {{address, &property, value}});
        };
        time("move a part of the source", [&] { set({2}, nodes::position, Vec3(1, 0.4, 0)); });
        const NodeId follower = workspace_.scene().children(document.copies().all().back()).front();
        require(workspace_.scene().node(follower).values[nodes::position] == Vec3(1, 0.4, 0), "the copies follow");
        time("undo the move", [&] { trigger("undo"); });
        time("recolour it", [&] { set({2, Part::Shape, 0}, shapes::color, 0x123456); });
        time("undo the colour", [&] { trigger("undo"); });
        time("add a part to the source", [&] { addNode(document, {.id = document.newId(), .parent = 2}); });
        time("undo the part", [&] { trigger("undo"); });
    }

    void addCopies(int count) {
        Record options(repeat::schema);
        options.set(repeat::pattern, Pattern::Line).set(repeat::total, count + 1).set(repeat::linked, true);
        require(repeatNodes(workspace_.document(), {1}, options).has_value(), "the copies are made");
        workspace_.selection().set({2});
        settle();
    }

    void print() const {
        for (auto [name, times] : times_) {
            std::ranges::sort(times);
            printRow(name, times[times.size() / 2] * 1e3, "ms",
                     QStringLiteral("median; from %1 to %2")
                         .arg(std::lround(times.front() * 1e3))
                         .arg(std::lround(times.back() * 1e3)));
        }
    }

private:
    void trigger(const QString& name) const { window_.trigger(name); }
    void settle() { window_.settle(); }

    void time(const QString& name, const std::function<void()>& edit) {
        const double seconds = window_.secondsFor(edit);
        const auto known = std::ranges::find(times_, name, &Times::first);
        (known == times_.end() ? times_.emplace_back(name, Times::second_type()) : *known).second.push_back(seconds);
    }

    using Times = std::pair<QString, std::vector<double>>;
    BenchWindow window_;
    Workspace& workspace_;
    std::vector<Times> times_;
};

} // namespace

void benchEditing(const Size& size) {
    Theme::dark().apply();
    for (const auto& [name, make] :
         {std::pair("in a tree", &Workload::tree), std::pair("as siblings", &Workload::siblings)}) {
        Edits edits(make(size.nodes));
        for (int round = 0; round < size.rounds; ++round) {
            edits.round();
        }
        printHeading(QStringLiteral("Edit %1 nodes %2, drawing aside").arg(size.nodes).arg(name));
        edits.print();
    }
}

void benchCopies(const Size& size) {
    Theme::dark().apply();
    const int copies = std::max(1, size.nodes / 100);
    Edits edits(Workload::tree(20));
    edits.addCopies(copies);
    for (int round = 0; round < size.rounds; ++round) {
        edits.roundOfCopies();
    }
    printHeading(QStringLiteral("Edit the source of %1 linked copies of 20 nodes, drawing aside").arg(copies));
    edits.print();
}

} // namespace orrery
