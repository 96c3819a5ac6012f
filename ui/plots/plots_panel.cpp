#include "ui/plots/plots_panel.h"

#include "core/io/formats.h"
#include "core/text/text.h"
#include "ui/forms/editors.h"
#include "ui/forms/node_picker.h"
#include "ui/plots/chart.h"
#include "ui/widgets/file_dialog.h"
#include "ui/widgets/icon_button.h"

#include <QBuffer>
#include <QHBoxLayout>

namespace orrery {

namespace {

void saveChart(Workspace& workspace, Chart& chart) {
    const QString path = chooseFileToSave(*chart.window(), PlotsPanel::tr("Save the Plot"),
                                          {PlotsPanel::tr("Picture (*.png)"), PlotsPanel::tr("Numbers (*.csv)")},
                                          PlotsPanel::tr("plot"));
    if (path.isEmpty()) {
        return;
    }
    QBuffer bytes;
    if (path.endsWith(".csv", Qt::CaseInsensitive)) {
        bytes.setData(chart.wholeSeries().csv());
    } else {
        chart.picture({800, 400}).save(&bytes, "PNG");
    }
    workspace.report(writeAtomically(path, bytes.data()).map_error([&](const QString& cause) {
        return Problem{.text = cause}.describe(path);
    }));
}

void toggleCompanions(Workspace& workspace, LiveRecord& plot) {
    const Numbers before = plot[overlays::companions];
    std::vector<double> ids(before.all().begin(), before.all().end());
    for (const NodeId id : workspace.selection().ids()) {
        if (std::erase(ids, static_cast<double>(id)) == 0 && id != plot[overlays::node]) {
            ids.push_back(static_cast<double>(id));
        }
    }
    if (ids.size() >= mostPlottedNodes || Numbers(ids) == before) {
        emit workspace.refused(
            PlotsPanel::tr("Select other nodes to plot them here too. A plot has at most %1.").arg(mostPlottedNodes));
    } else {
        plot.set(overlays::companions, Numbers(ids));
    }
}

} // namespace

PlotsPanel::PlotsPanel(Workspace& workspace) : workspace_(workspace) {
    setAccessibleName(tr("Plots"));
    setWidgetResizable(true);
    setFrameShape(QFrame::NoFrame);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setMinimumHeight(150);
    rebuildSoon_.setSingleShot(true);
    connect(&rebuildSoon_, &QTimer::timeout, this, &PlotsPanel::rebuild);
    connect(&workspace.overlays(), &OverlayList::listChanged, this, &PlotsPanel::rebuild);
    connect(&workspace.document(), &Document::changed, &rebuildSoon_, qOverload<>(&QTimer::start));
}

void PlotsPanel::rebuild() {
    std::vector<LiveRecord*> plots = workspace_.overlays().all();
    std::erase_if(plots, [this](const LiveRecord* overlay) {
        return !overlays::kindOf(overlay->values()).isChart() ||
               !overlays::isWhole(overlay->values(), workspace_.scene());
    });
    if (plots == shown_) {
        return;
    }
    if (QWidget* old = takeWidget()) {
        // One of its own buttons may be what is running.
        old->setParent(this);
        old->deleteLater();
    }
    auto* page = new QWidget;
    auto* row = new QHBoxLayout(page);
    row->setContentsMargins(0, 0, 0, 0);
    row->setSpacing(3);
    for (LiveRecord* plot : plots) {
        row->addWidget(newCard(*plot), 1);
    }
    setWidget(page);
    shown_ = std::move(plots);
    emit neededChanged(!shown_.empty());
}

QWidget* PlotsPanel::newCard(LiveRecord& plot) {
    auto* card = new QWidget;
    auto* chart = new Chart(workspace_, plot);
    chart->setObjectName("chart");
    auto* fields = new QWidget;
    auto* header = new QHBoxLayout(fields);
    header->setContentsMargins(4, 2, 4, 2);
    header->setSpacing(3);
    for (const Property* property :
         std::initializer_list<const Property*>{&overlays::node, &overlays::quantity, &overlays::frame}) {
        Binding& binding = bindRecord(workspace_, plot, *property, card);
        QWidget* editor = newEditor(binding);
        editor->setMaximumWidth(180);
        // With no labels here, nothing else tells the frame from the node.
        if (property == &overlays::frame) {
            static_cast<NodePicker*>(editor)->setCaption(Text::tr("In"));
            connect(&binding, &Binding::changed, editor,
                    [editor, &plot] { editor->setEnabled(plot[overlays::quantity] != Quantity::Joints); });
        }
        header->addWidget(editor, 1);
        emit binding.changed();
    }
    QToolButton* more = iconButton("add", tr("Add the selected nodes' curves to this plot, or take them off it"));
    connect(more, &QToolButton::clicked, &plot, [this, &plot] { toggleCompanions(workspace_, plot); });
    header->addWidget(more);
    QToolButton* peak = iconButton("peak", tr("Go to the peak of what is shown"));
    connect(peak, &QToolButton::clicked, chart, &Chart::goToPeak);
    header->addWidget(peak);
    QToolButton* save = iconButton("save", tr("Save the plot as PNG or CSV"));
    QToolButton* remove = iconButton("remove", tr("Remove the plot"));
    connect(save, &QToolButton::clicked, chart, [this, chart] { saveChart(workspace_, *chart); });
    connect(remove, &QToolButton::clicked, &plot, [this, &plot] { workspace_.overlays().remove(&plot); });
    header->addStretch();
    header->addWidget(save);
    header->addWidget(remove);
    auto* column = new QVBoxLayout(card);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(0);
    column->addWidget(fields);
    column->addWidget(chart, 1);
    // A step's plots are made anew whenever it is shown.
    fields->setHidden(workspace_.document().lessonEditor().isPresenting());
    return card;
}

} // namespace orrery
