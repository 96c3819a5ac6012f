#include "ui/inspector/copy_strip.h"

#include "core/edit/copy_edits.h"
#include "core/scene/instance.h"
#include "core/scene/node_lookup.h"
#include "core/text/text.h"
#include "ui/inspector/page.h"
#include "ui/widgets/plain_text.h"

#include <QBoxLayout>
#include <QFileInfo>
#include <QLabel>
#include <QToolButton>

namespace orrery {
namespace {

QString copyInWords(Workspace& workspace, NodeId id, NodeId copy) {
    const Scene& scene = workspace.scene();
    const Record& values = scene.node(copy).values;
    const bool isOfFile = !values.isInitial(instance::file);
    const QString source = isOfFile ? oneLine(QFileInfo(values[instance::file]).fileName())
                           : scene.contains(values[instance::node]) ? shownName(scene, values[instance::node])
                                                                    : Text::tr("a deleted node");
    QStringList lines{id == copy ? Text::tr("Linked copy of %1").arg(source)
                                 : Text::tr("Part of a linked copy of %1").arg(source)};
    if (isOfFile && !workspace.document().copies().treeAround(copy)) {
        lines << (QFileInfo::exists(values[instance::file]) ? Text::tr("That file has not been read.")
                                                            : Text::tr("That file is missing."));
    }
    const QStringList overrides = scene.node(id).values[instance::overrides];
    for (const auto& [path, words] : {std::pair(overridePath(Part::Shape), Text::tr("Its shapes are its own.")),
                                      std::pair(overridePath(Part::Animator), Text::tr("Its animators are its own.")),
                                      std::pair(placeOverride, Text::tr("Its place in the tree is its own."))}) {
        if (overrides.contains(path)) {
            lines << words;
        }
    }
    if (id == copy && !values.isInitial(instance::deleted)) {
        lines << Text::tr("Nodes deleted from it: %1").arg(values[instance::deleted].all().size());
    }
    return lines.join(u'\n');
}

} // namespace

QWidget* newCopyStrip(Page& page) {
    Workspace& workspace = page.workspace();
    auto* strip = new QWidget(&page);
    strip->setObjectName("copy");
    QLabel* words = plainLabel({}, "override");
    words->setWordWrap(true);
    auto* column = new QVBoxLayout(strip);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(0);
    column->addWidget(words);
    auto* row = new QHBoxLayout;
    column->addLayout(row);
    const auto addButton = [&](const QString& command, const QString& text) {
        auto* button = new QToolButton;
        button->setObjectName(command + "-button");
        button->setText(text);
        QObject::connect(button, &QToolButton::clicked, &workspace,
                         [&workspace, command] { emit workspace.commandRequested(command); });
        row->addWidget(button);
        return button;
    };
    QToolButton* goTo = addButton("go-to-source", Text::tr("Go to Source"));
    QToolButton* locate = addButton("locate-source", Text::tr("Locate…"));
    addButton("revert-copy", Text::tr("Revert"));
    addButton("unlink", Text::tr("Unlink"));
    row->addStretch();

    const auto refresh = [=, &page, &workspace] {
        const NodeId id = page.ids().back();
        const std::vector<NodeId> copies =
            workspace.scene().contains(id) ? copiesAround(workspace.scene(), {id}) : std::vector<NodeId>();
        strip->setVisible(!copies.empty());
        if (!copies.empty()) {
            const bool hasSource = workspace.document().copies().treeAround(id).has_value();
            words->setText(copyInWords(workspace, id, copies.front()));
            goTo->setVisible(hasSource);
            locate->setVisible(!hasSource && !workspace.scene().node(copies.front()).values.isInitial(instance::file));
        }
    };
    QObject::connect(&page, &Page::valuesChanged, strip, refresh);
    QObject::connect(&workspace, &Workspace::sourcesRead, strip, refresh);
    return strip;
}

} // namespace orrery
