#include "ui/viewport/panes/pane_dividers.h"

#include <cmath>

namespace orrery {

PaneDividers::PaneDividers() : QSplitter(Qt::Vertical) {
    for (std::size_t index = 0; index < splitters_.size(); ++index) {
        QSplitter* splitter = splitters_.at(index);
        splitter->setChildrenCollapsible(false);
        splitter->setHandleWidth(3);
        connect(splitter, &QSplitter::splitterMoved, this, [this, splitter, index] {
            const QList<int> sizes = splitter->sizes();
            shares_.at(index) = static_cast<double>(sizes[0]) / (sizes[0] + sizes[1]);
            emit sharesChanged();
        });
        if (splitter != this) {
            addWidget(splitter);
        }
    }
}

void PaneDividers::arrange(const std::vector<QWidget*>& panes, const QWidget* alone) {
    std::array<bool, 2> isRowShown{};
    for (int index = 0; index < std::ssize(panes); ++index) {
        QWidget* pane = panes[index];
        if (QSplitter* row = splitters_.at(index / 2); row->indexOf(pane) != index % 2) {
            row->insertWidget(index % 2, pane);
        }
        pane->setVisible(!alone || pane == alone);
        isRowShown.at(index / 2) |= !pane->isHidden();
    }
    splitters_[0]->setVisible(isRowShown[0]);
    splitters_[1]->setVisible(isRowShown[1]);
    setShares(shares_);
}

void PaneDividers::setShares(const Shares& shares) {
    // A splitter takes sizes that exceed its room as proportions.
    constexpr int whole = 30'000;
    for (std::size_t index = 0; index < shares.size(); ++index) {
        shares_.at(index) = shares.at(index) > 0 && shares.at(index) < 1 ? shares.at(index) : 0.5;
        const int first = std::clamp(static_cast<int>(std::lround(shares_.at(index) * whole)), 1, whole - 1);
        splitters_.at(index)->setSizes({first, whole - first});
    }
    emit sharesChanged();
}

} // namespace orrery
