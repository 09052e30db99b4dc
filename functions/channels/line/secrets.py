"""The channel's two secrets. The webhook holds only the first, and the Lambdas that send hold only the second."""

from functions.aws.secrets import Secret

CHANNEL_SECRET = Secret("line-secret")
ACCESS_TOKEN = Secret("line-token")
