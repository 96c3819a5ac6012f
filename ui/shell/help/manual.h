#pragma once

#include <QDialog>

class QLineEdit;
class QListWidget;

namespace orrery {

class ManualPage;

/// The manual that is built into the program, with a search over all its pages.
class Manual : public QDialog {
    Q_OBJECT

public:
    /// Opens this window's manual, or brings it to the front.
    static void openFor(QWidget& window);

private:
    explicit Manual(QWidget& window);

    void follow(const QUrl& link);
    void search();

    QLineEdit* search_;
    QListWidget* contents_;
    ManualPage* page_;
};

} // namespace orrery
