import { openLater } from "../../app/later";

export function openAccount(): void {
  openLater(({ AccountDialog }, close) => <AccountDialog onClose={close} />);
}

export function openLogIn(): void {
  openLater(({ LogInDialog }, close) => <LogInDialog onClose={close} />);
}

export function openRegistration(): void {
  openLater(({ LogInDialog }, close) => <LogInDialog onClose={close} registers />);
}
