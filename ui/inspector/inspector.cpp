#include "ui/inspector/inspector.h"

#include <QAbstractButton>
#include <QApplication>
#include <QScrollBar>

#include <utility>

namespace orrery {
namespace {

/// "animators/card0", or empty for a widget that is not a card.
QString cardName(const QFrame* frame) {
    const bool isCard = frame->property("role") == "card";
    return isCard ? frame->parent()->parent()->objectName() + u'/' + frame->objectName() : QString();
}

} // namespace

Inspector::Inspector(Workspace& workspace, QWidget* parent) : QScrollArea(parent), workspace_(workspace) {
    setAccessibleName(tr("Inspector"));
    setWidgetResizable(true);
    setFrameShape(QFrame::NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    connect(&workspace.selection(), &Selection::changed, this, &Inspector::dropPage);
    connect(&workspace.overlays(), &OverlayList::listChanged, this, &Inspector::dropPage);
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
    buildPage();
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
    const auto isNewCamera = [this] {
        return page_ && workspace_.scene().node(page_->ids().back()).isCamera() &&
               !page_->findChild<QWidget*>("camera");
    };
    if (change.kind != Change::Kind::Values || isNewCamera()) {
        dropPage();
    } else if (page_) {
        emit page_->valuesChanged();
    }
}

void Inspector::dropPage() {
    if (!page_) {
        return;
    }
    before_ = {page_->ids(), cards(), verticalScrollBar()->value()};
    Page* page = std::exchange(page_, nullptr);
    if (page->isAncestorOf(QApplication::focusWidget())) {
        setFocus();
    }
    // One of the page's own buttons may be what is running.
    takeWidget()->setParent(this);
    page->hide();
    page->deleteLater();
    QMetaObject::invokeMethod(this, &Inspector::buildPage, Qt::QueuedConnection);
}

void Inspector::buildPage() {
    page_ = new Page(workspace_, workspace_.selection().ids(), memory_);
    setWidget(page_);
    // The scroll bar only has its range once the page has been laid out.
    QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
    if (page_->ids() == before_.ids) {
        verticalScrollBar()->setValue(before_.scroll);
        scrollToNewCard(before_.cards);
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
    if (place && memory_.closedSections.contains(place->objectName())) {
        place->findChild<QAbstractButton*>("open")->click();
    }
    if (place && address.part != Part::Node) {
        place = place->findChild<QWidget*>(QStringLiteral("card%1").arg(address.index));
    }
    if (QWidget* field = place ? place->findChild<QWidget*>(property.key) : nullptr) {
        ensureWidgetVisible(place, 0, 8);
        ensureWidgetVisible(field);
        field->setFocus(Qt::TabFocusReason);
    }
}

} // namespace orrery
