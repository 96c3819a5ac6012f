#include "ui/forms/node_picker.h"

#include "core/scene/node_lookup.h"
#include "core/text/text.h"
#include "ui/forms/node_search.h"
#include "ui/theme/icons.h"
#include "ui/widgets/plain_text.h"

namespace orrery {
namespace {

constexpr int longestButtonText = 28;
/// The icon, the arrow and the padding.
constexpr int decorationWidth = 52;

} // namespace

NodePicker::NodePicker(Workspace& workspace, QString caption, QString noNode)
    : workspace_(workspace), caption_(std::move(caption)), noNode_(std::move(noNode)) {
    setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    setIconSize({16, 16});
    setProperty("role", "picker");
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    setAccessibleName(caption_);
    showPath({});
    connect(this, &QToolButton::clicked, this, &NodePicker::openList);
}

void NodePicker::setNode(NodeId id) {
    const Scene& scene = workspace_.scene();
    const bool isNamed = scene.contains(id) && (id != worldId || noNode_.isEmpty());
    const QString name = isNamed         ? shownName(scene, id, longestButtonText)
                         : id == worldId ? noNode_
                                         : tr("#%1, deleted").arg(id);
    const QString iconName = isNamed ? nodeIconName(scene, id) : QString();
    showPath(isNamed && id != worldId ? shortPath(scene, id) : QString());
    // Setting an icon has the whole window laid out again.
    if (node_ != id || name_ != name || iconName_ != iconName) {
        node_ = id;
        name_ = name;
        iconName_ = iconName;
        setIcon(isNamed ? nodeIcon(scene, id) : QIcon());
        fitText();
    }
}

void NodePicker::setMixed() {
    name_ = tr("mixed");
    setIcon({});
    node_.reset();
    showPath({});
    fitText();
}

void NodePicker::showPath(const QString& path) {
    const QString help = tr("Choose the coordinate frame: the world's or any node's");
    setToolTip(path.isEmpty() ? help : plainToolTip(path + u'\n' + help));
}

QSize NodePicker::minimumSizeHint() const {
    return {decorationWidth, QToolButton::minimumSizeHint().height()};
}

void NodePicker::resizeEvent(QResizeEvent*) {
    fitText();
}

/// Where room is short, the caption goes before any of the name does.
void NodePicker::fitText() {
    const QString whole = caption_.isEmpty() ? name_ : tr("%1: %2").arg(caption_, name_);
    const int wanted = fontMetrics().horizontalAdvance(whole) + decorationWidth;
    if (!caption_.isEmpty()) {
        setMaximumWidth(wanted);
    }
    setText(menuText(width() >= wanted ? whole
                                       : fontMetrics().elidedText(name_, Qt::ElideRight, width() - decorationWidth)));
}

void NodePicker::openList() {
    SearchPopup* popup =
        newNodeSearch(this, workspace_, tr("Search nodes"), [this](NodeId id) { emit picked(id); }, {}, noNode_);
    popup->open(QRect(mapToGlobal(rect().bottomLeft()), QSize(std::max(width(), 300), 320)));
    const Rig& rig = workspace_.compiled().rig();
    popup->startAt(node_ && rig.contains(*node_) ? rig.slot(*node_) : -1);
}

} // namespace orrery
