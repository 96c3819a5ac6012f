#pragma once

#include <QFrame>
#include <QIcon>

#include <functional>

class QLineEdit;
class QTreeView;

namespace orrery {

/// A list that narrows as one types. Enter or a click chooses an entry. It deletes itself when it closes.
class SearchPopup : public QFrame {
    Q_OBJECT

public:
    struct Entry {
        QString text;
        QIcon icon = {};
        int indent = 0;
        /// Shown faintly at the right.
        QString detail = {};
        bool enabled = true;
        /// It is found by this too.
        QString otherName = {};
    };
    /// It goes between the parts of a text that is a path. The last part counts for most in a search.
    static constexpr QStringView pathSeparator = u" ▸ ";
    /// Entries are made as they are needed, so the list can be long.
    using Source = std::function<Entry(int row)>;

    SearchPopup(QWidget* parent, const QString& prompt, int count, Source source);

    /// Shows it here, or as near as fits on the screen.
    void open(QRect globalRect);
    /// Shows it near the top of its window.
    void openInWindow();
    /// While nothing is typed, Enter means this row, or with -1 none. It comes after opening.
    void startAt(int row);

signals:
    void chosen(int row);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    class Matches;

    void choose(const QModelIndex& index);

    Matches* matches_;
    QLineEdit* search_;
    QTreeView* list_;
};

} // namespace orrery
