#include "ui/inspector/inspector.h"

#include "ui/widgets/section.h"

#include <QApplication>
#include <QScrollBar>
#include <QVBoxLayout>

#include <utility>

namespace orrery {
namespace {

constexpr int mostKeptPages = 8;

/// Whenever a widget gets a parent, Qt tells all within it that their style has changed, and they look it up again.
/// That is half the time of building a page, and needless, since they are styled when they are first shown.
class QuietBuilding : public QObject {
public:
    QuietBuilding() { QCoreApplication::instance()->installEventFilter(this); }

protected:
    bool eventFilter(QObject*, QEvent* event) override { return event->type() == QEvent::StyleChange; }
};

/// "animators/card0", or empty for a widget that is not a card.
QString cardName(const QFrame* frame) {
    const bool isCard = frame->property("role") == "card";
    return isCard ? frame->parent()->parent()->objectName() + u'/' + frame->objectName() : QString();
}

/// False if something other than a fold hides it.
bool isOffered(const QWidget* editor, const Page* page) {
    for (const QWidget* widget = editor; widget != page; widget = widget->parentWidget()) {
        if (widget->isHidden() && !qobject_cast<Section*>(widget->parentWidget())) {
            return false;
        }
    }
    return true;
}

/// The title of the card that it is on, or else of its outermost section.
QStringList groupOf(const QWidget* editor, const Page* page) {
    QStringList title;
    for (const QWidget* above = editor->parentWidget(); above != page; above = above->parentWidget()) {
        if (!above->accessibleName().isEmpty()) {
            title = {above->accessibleName()};
        }
        if (above->property("role") == "card") {
            break;
        }
    }
    return title;
}

} // namespace

Inspector::Inspector(Workspace& workspace, QWidget* parent) : QScrollArea(parent), workspace_(workspace) {
    setAccessibleName(tr("Inspector"));
    setWidgetResizable(true);
    setFrameShape(QFrame::NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    connect(&workspace.selection(), &Selection::changed, this, &Inspector::silencePage);
    connect(&workspace.overlays(), &OverlayList::listChanged, this, &Inspector::silencePage);
    connect(&workspace, &Workspace::fieldRequested, this, [this](const Address& address, const Property* property) {
        // By then the page of the new selection has been built.
        QMetaObject::invokeMethod(
            this, [this, address, property] { focusField(address, *property); }, Qt::QueuedConnection);
    });
    connect(&workspace.document(), &Document::changed, this, &Inspector::afterChange);
    connect(&workspace.clock(), &Clock::moved, this, [this] {
        if (page_ && isVisible()) {
            emit page_->timeChanged();
        }
    });
    connect(&workspace.tools(), &LiveRecord::changed, this, [this] {
        if (page_) {
            emit page_->valuesChanged();
        }
    });
    setWidget(new QWidget);
    (new QVBoxLayout(widget()))->setContentsMargins(0, 0, 0, 0);
    showPage();
}

QSize Inspector::sizeHint() const {
    return {fontMetrics().horizontalAdvance(u'0') * 44, 500};
}

QSize Inspector::minimumSizeHint() const {
    return {fontMetrics().horizontalAdvance(u'0') * 39, 100};
}

void Inspector::afterChange(const Change& change) {
    if (change.kind == Change::Kind::Reset) {
        memory_.measuredIn = worldId;
    }
    const auto needsOtherSections = [this] {
        const NodeId id = page_->ids().back();
        return (workspace_.scene().node(id).isCamera() && !page_->outline().isCamera) ||
               // A name that is half typed must keep its field.
               (!workspace_.document().isPreviewing() &&
                (Page::isRecorded(workspace_, id) != page_->outline().isRecorded ||
                 (page_->outline().animators.inOtherClips > 0 &&
                  Page::Subject(workspace_, page_->ids()).outline != page_->outline())));
    };
    if (change.kind != Change::Kind::Values || (page_ && needsOtherSections())) {
        silencePage();
    } else if (page_) {
        page_->showNewValues();
    }
}

void Inspector::silencePage() {
    if (!page_) {
        return;
    }
    before_ = {page_->ids(), cards(), verticalScrollBar()->value()};
    Page* page = std::exchange(page_, nullptr);
    if (page->isAncestorOf(QApplication::focusWidget())) {
        setFocus();
    }
    page->setAttribute(Qt::WA_TransparentForMouseEvents);
    QMetaObject::invokeMethod(this, &Inspector::showPage, Qt::QueuedConnection);
}

Page* Inspector::pageFor(Page::Subject subject) {
    const auto known = std::ranges::find(pages_, subject.outline, &Page::outline);
    Page* page = known == pages_.end() ? nullptr : *known;
    if (!pages_.empty() && pages_.back() != page) {
        pages_.back()->hide();
    }
    // A page with overlays is bound to records that may go.
    std::erase_if(pages_, [&, spare = std::ssize(pages_) - mostKeptPages](Page* other) mutable {
        const bool goes = other != page && (spare-- > 0 || !other->outline().overlays.empty());
        if (goes) {
            other->deleteLater();
        }
        return goes || other == page;
    });
    if (page) {
        page->setSubject(std::move(subject));
    } else {
        const QuietBuilding quiet;
        page = new Page(workspace_, std::move(subject), memory_);
        widget()->layout()->addWidget(page);
    }
    return pages_.emplace_back(page);
}

void Inspector::showPage() {
    page_ = pageFor({workspace_, workspace_.selection().ids()});
    page_->setAttribute(Qt::WA_TransparentForMouseEvents, false);
    page_->show();
    // The scroll bar only has its range once the page has been laid out.
    for (int level = 0; level < 2; ++level) {
        QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
    }
    if (page_->ids() == before_.ids) {
        verticalScrollBar()->setValue(before_.scroll);
        scrollToNewCard(before_.cards);
    } else {
        verticalScrollBar()->setValue(0);
    }
}

QStringList Inspector::cards() const {
    QStringList names;
    for (const QFrame* frame : page_->findChildren<QFrame*>()) {
        names << cardName(frame);
    }
    return names;
}

void Inspector::scrollToNewCard(const QStringList& cardsBefore) {
    for (QFrame* frame : page_->findChildren<QFrame*>()) {
        if (!cardsBefore.contains(cardName(frame))) {
            ensureWidgetVisible(frame, 0, 8);
        }
    }
}

void Inspector::focusField(const Address& address, const Property& property) {
    const std::array sections{"transform", "shapes", "animators"};
    QWidget* place = page_ ? page_->findChild<QWidget*>(sections.at(static_cast<int>(address.part))) : nullptr;
    if (place && address.part != Part::Node) {
        place = place->findChild<QWidget*>(QStringLiteral("card%1").arg(address.index));
    } else if (place && !place->findChild<QWidget*>(property.key)) {
        place = page_;
    }
    if (QWidget* field = place ? place->findChild<QWidget*>(property.key) : nullptr) {
        goTo(*field);
    }
}

std::vector<Inspector::Field> Inspector::fields() const {
    std::vector<Field> found;
    QHash<QStringList, int> namesakes;
    for (QWidget* editor : page_ ? page_->findChildren<QWidget*>() : QList<QWidget*>()) {
        if (editor->parent()->objectName() == editor->objectName() + "-row" && isOffered(editor, page_)) {
            QStringList path = groupOf(editor, page_) << editor->accessibleName();
            if (const int number = ++namesakes[path]; number > 1) {
                path.front() += u' ' + QString::number(number);
            }
            found.push_back({path, editor});
        }
    }
    return found;
}

void Inspector::goTo(QWidget& editor) {
    emit needed();
    for (QWidget* above = &editor; above; above = above->parentWidget()) {
        if (auto* section = qobject_cast<Section*>(above)) {
            section->setOpen(true);
        }
    }
    // What has unfolded has its place once each level of widgets above it has been laid out.
    for (const QWidget* above = &editor; above; above = above->parentWidget()) {
        QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
    }
    ensureWidgetVisible(editor.parentWidget());
    editor.setFocus(Qt::TabFocusReason);
}

} // namespace orrery
