/** An answer of the control API other than success. */
export class ApiError extends Error {
  readonly status: number;

  constructor(status: number, message: string) {
    super(message);
    this.status = status;
  }
}

export const notFound = () => new ApiError(404, "not found");
export const invalidToken = () => new ApiError(401, "API token invalid");
export const forbidden = () =>
  new ApiError(403, "calling actor does not have enough permissions to perform this function");
