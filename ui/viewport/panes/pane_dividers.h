#pragma once

#include <QSplitter>

#include <array>

namespace orrery {

/// Lays up to four panes out, two to a row, with dividers that drag. A divider keeps its place while it is not needed.
class PaneDividers : public QSplitter {
    Q_OBJECT

public:
    /// How far along each divider stands: in the upper row, in the lower row, and between the rows.
    using Shares = std::array<double, 3>;
    static constexpr Shares even{0.5, 0.5, 0.5};

    PaneDividers();

    /// With `alone`, only that one of them shows.
    void arrange(const std::vector<QWidget*>& panes, const QWidget* alone);
    const Shares& shares() const { return shares_; }
    /// One that is not between 0 and 1 counts as a half.
    void setShares(const Shares& shares);

signals:
    void sharesChanged();

private:
    /// In the order of the shares.
    std::array<QSplitter*, 3> splitters_{new QSplitter, new QSplitter, this};
    Shares shares_ = even;
};

} // namespace orrery
