#pragma once

#include "tests/support/editor.h"

#include <QPointer>

#include <random>

namespace orrery {

/// Works the real window at random.
class Monkey {
public:
    Monkey(const QString& path, std::size_t seed);

    /// Does one thing, and says what.
    QString act();

    Editor editor;

private:
    int below(qsizetype count) { return static_cast<int>(random_() % count); }
    template <class List>
    typename List::value_type pick(const List& list) {
        return list[below(std::ssize(list))];
    }
    QPoint pointIn(const QWidget& widget) { return {below(widget.width()), below(widget.height())}; }

    QString doSomething();
    QString trigger();
    void clickRow();
    void drag();
    QString typeInField();
    void answerDialog();

    /// Time moves only when the monkey moves it, so that a seed always gives the same run.
    Clock::Hold stillTime_ = editor.workspace().clock().hold();
    std::mt19937 random_;
    std::size_t mostNodes_ = 0;
    int length_ = 0;
    QList<QPointer<QAction>> actions_;
    QTimer dialogs_;
};

} // namespace orrery
